package dev.exeunt.harness.process;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Semaphore;

/** Limits how many children are busy at once. The lowest rank goes first, and equal ranks in order of arrival. */
final class Cores {
    private record Waiter(long rank, long arrival, Semaphore turn) {}

    private final Queue<Waiter> waiters =
            new PriorityQueue<>(Comparator.comparingLong(Waiter::rank).thenComparingLong(Waiter::arrival));
    private int free;
    private long arrivals;

    Cores(int count) {
        free = count;
    }

    void acquire(long rank) {
        Semaphore turn = new Semaphore(0);
        synchronized (this) {
            if (free > 0) {
                free--;
                return;
            }
            waiters.add(new Waiter(rank, arrivals++, turn));
        }
        turn.acquireUninterruptibly();
    }

    synchronized void release() {
        Waiter next = waiters.poll();
        if (next == null) {
            free++;
        } else {
            next.turn().release();
        }
    }
}

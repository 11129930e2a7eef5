package dev.exeunt.observe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.exeunt.fixtures.agent.Agent;
import dev.exeunt.fixtures.agent.Note;
import dev.exeunt.harness.CannotJudge;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Exeunt's end of the files that it shares with the agent in one run. */
final class AgentLink implements AutoCloseable {
    private static final int LONGEST_NOTE = 64 << 20;

    private final Path folder;
    private final DataInputStream notes;
    private int awaitedLength = -1;
    private int dumpsOwed;
    private @Nullable String dump;

    AgentLink(Path scratch) throws IOException {
        folder = Files.createTempDirectory(scratch, "agent-");
        Files.createFile(folder.resolve(Agent.PATCHES));
        Files.createFile(folder.resolve(Agent.REQUESTS));
        Path file = Files.createFile(folder.resolve(Agent.NOTES));
        notes = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())));
    }

    Path folder() {
        return folder;
    }

    /** Answers what the agent asks, and passes on every other whole note that is new. */
    void pump(Consumer<Note> listener) {
        try {
            for (int left = notes.available(); left >= (awaitedLength < 0 ? Integer.BYTES : awaitedLength); ) {
                if (awaitedLength < 0) {
                    awaitedLength = notes.readInt();
                    left -= Integer.BYTES;
                    if (awaitedLength <= 0 || awaitedLength > LONGEST_NOTE) {
                        throw new IOException("they are damaged; is the disk full?");
                    }
                } else {
                    Note note = Note.decode(notes.readNBytes(awaitedLength));
                    left -= awaitedLength;
                    awaitedLength = -1;
                    take(note, listener);
                }
            }
        } catch (IOException e) {
            throw new CannotJudge("cannot follow the agent's notes", e);
        }
    }

    void requestDump() throws IOException {
        dumpsOwed++;
        dump = null;
        Files.write(folder.resolve(Agent.REQUESTS), new byte[1], StandardOpenOption.APPEND);
    }

    /** The answer to the last request, once it has come. Empty if the agent cannot take dumps. */
    @Nullable
    String dump() {
        return dumpsOwed == 0 ? dump : null;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(notes);
        FileUtils.deleteQuietly(folder.toFile());
    }

    private void take(Note note, Consumer<Note> listener) throws IOException {
        switch (note.kind) {
            case CLASS -> answer(note, listener);
            case DUMP -> {
                dumpsOwed--;
                dump = note.field(0);
            }
            default -> listener.accept(note);
        }
    }

    private void answer(Note request, Consumer<Note> listener) throws IOException {
        byte[] patched = new byte[0];
        try {
            patched = Patcher.patch(request.field(1).getBytes(ISO_8859_1));
        } catch (RuntimeException e) {
            listener.accept(new Note(Note.Kind.BLIND, request.nanos, String.valueOf(e.getMessage())));
        }
        ByteBuffer answer = ByteBuffer.allocate(Integer.BYTES + patched.length);
        Files.write(
                folder.resolve(Agent.PATCHES),
                answer.putInt(patched.length).put(patched).array(),
                StandardOpenOption.APPEND);
    }
}

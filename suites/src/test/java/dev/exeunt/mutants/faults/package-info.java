/**
 * Plausible mistakes. These classes run inside a faulty JDK's {@code java.base}, some before the module system is up,
 * so they use nothing outside it, and no lambda until the program has started.
 */
package dev.exeunt.mutants.faults;

/** Finds JDKs and probes them. */
@NullMarked
package dev.exeunt.harness.jdk;

import org.jspecify.annotations.NullMarked;

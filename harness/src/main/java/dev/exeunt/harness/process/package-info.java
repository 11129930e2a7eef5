/** Starts, watches and ends child processes. Internal: it may change in any release. */
@NullMarked
package dev.exeunt.harness.process;

import org.jspecify.annotations.NullMarked;

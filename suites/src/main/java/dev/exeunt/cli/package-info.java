/** The command line. Nothing else depends on it. */
@NullMarked
package dev.exeunt.cli;

import org.jspecify.annotations.NullMarked;

/** Runs a user's own program on each target, and tells how it shut down. */
@NullMarked
package dev.exeunt.observe;

import org.jspecify.annotations.NullMarked;

/** The rules of shutdown, in our words, each with its source. */
@NullMarked
package dev.exeunt.clauses;

import org.jspecify.annotations.NullMarked;

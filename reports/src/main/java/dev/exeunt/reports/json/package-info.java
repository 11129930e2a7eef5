/** Reads and writes {@code results.json}. */
@NullMarked
package dev.exeunt.reports.json;

import org.jspecify.annotations.NullMarked;

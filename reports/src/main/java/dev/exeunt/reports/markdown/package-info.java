/** Writes {@code summary.md}. */
@NullMarked
package dev.exeunt.reports.markdown;

import org.jspecify.annotations.NullMarked;

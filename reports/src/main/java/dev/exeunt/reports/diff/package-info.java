/** Compares two sets of results. */
@NullMarked
package dev.exeunt.reports.diff;

import org.jspecify.annotations.NullMarked;

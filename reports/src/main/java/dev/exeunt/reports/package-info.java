/** Turns results into reports and an exit status. */
@NullMarked
package dev.exeunt.reports;

import org.jspecify.annotations.NullMarked;

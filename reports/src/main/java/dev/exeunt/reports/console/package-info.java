/** Reports for a terminal. */
@NullMarked
package dev.exeunt.reports.console;

import org.jspecify.annotations.NullMarked;

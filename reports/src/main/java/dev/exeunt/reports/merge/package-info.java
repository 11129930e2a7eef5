/** Puts stored results together. */
@NullMarked
package dev.exeunt.reports.merge;

import org.jspecify.annotations.NullMarked;

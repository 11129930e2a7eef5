/** Writes {@code index.html}. */
@NullMarked
package dev.exeunt.reports.html;

import org.jspecify.annotations.NullMarked;

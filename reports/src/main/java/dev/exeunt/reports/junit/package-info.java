/** Writes {@code junit.xml}. */
@NullMarked
package dev.exeunt.reports.junit;

import org.jspecify.annotations.NullMarked;

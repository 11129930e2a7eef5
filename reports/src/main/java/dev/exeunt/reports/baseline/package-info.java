/** Accepted deviations, kept in YAML. */
@NullMarked
package dev.exeunt.reports.baseline;

import org.jspecify.annotations.NullMarked;

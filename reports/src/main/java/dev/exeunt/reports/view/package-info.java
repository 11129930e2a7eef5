/** What every format shows, worked out once. */
@NullMarked
package dev.exeunt.reports.view;

import org.jspecify.annotations.NullMarked;

/** What a run found, as {@code results.json} stores it. */
@NullMarked
package dev.exeunt.reports.model;

import org.jspecify.annotations.NullMarked;

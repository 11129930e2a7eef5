/** Runs checks through the JUnit Platform, and turns what happens into results. */
@NullMarked
package dev.exeunt.run;

import org.jspecify.annotations.NullMarked;

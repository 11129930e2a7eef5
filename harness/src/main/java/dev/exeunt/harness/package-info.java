/**
 * Runs programs on JDKs and asserts how they shut down. Start at {@link dev.exeunt.harness.OnEachJdk}.
 */
@NullMarked
package dev.exeunt.harness;

import org.jspecify.annotations.NullMarked;

/** The checks, one package per topic, and what turns them into JUnit tests. */
@NullMarked
package dev.exeunt.checks;

import org.jspecify.annotations.NullMarked;

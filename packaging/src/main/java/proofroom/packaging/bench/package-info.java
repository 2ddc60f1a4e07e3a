/** Benchmarks, each a class with a {@code main} method that prints a ratio. */
@NullMarked
package proofroom.packaging.bench;

import org.jspecify.annotations.NullMarked;

/** Typed reading of {@code proofroom.yaml}, in which every mistake knows its line. */
@NullMarked
package proofroom.core.settings;

import org.jspecify.annotations.NullMarked;

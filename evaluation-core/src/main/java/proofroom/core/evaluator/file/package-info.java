/** Checks that apply to a media file of any kind. */
@NullMarked
package proofroom.core.evaluator.file;

import org.jspecify.annotations.NullMarked;

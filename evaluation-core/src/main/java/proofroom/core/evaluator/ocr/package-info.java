/** {@code ocr_text}: whether a picture shows the phrases that its case requires. */
@NullMarked
package proofroom.core.evaluator.ocr;

import org.jspecify.annotations.NullMarked;

/** The two OCR engines. They are given a picture and nothing else, so they can't be led by the expected text. */
@NullMarked
package proofroom.core.evaluator.ocr.engine;

import org.jspecify.annotations.NullMarked;

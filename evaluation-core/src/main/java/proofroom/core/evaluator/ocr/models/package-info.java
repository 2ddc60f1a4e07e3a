/** The OCR models and languages on this computer, and how they get here. */
@NullMarked
package proofroom.core.evaluator.ocr.models;

import org.jspecify.annotations.NullMarked;

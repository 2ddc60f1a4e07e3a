/** Installs OCR models and languages from the window. */
@NullMarked
package proofroom.app.models;

import org.jspecify.annotations.NullMarked;

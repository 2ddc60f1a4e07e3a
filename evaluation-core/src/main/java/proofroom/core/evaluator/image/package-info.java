/** Checks of what a picture shows. All see it upright, in sRGB, on the project's background. */
@NullMarked
package proofroom.core.evaluator.image;

import org.jspecify.annotations.NullMarked;

/** Example projects. Their media is synthetic, made by code with faults planted in it; their verdicts are real. */
@NullMarked
package proofroom.app.demo;

import org.jspecify.annotations.NullMarked;

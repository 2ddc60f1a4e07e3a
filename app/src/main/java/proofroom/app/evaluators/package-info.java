/** Setting evaluators up without YAML, and a model judge's part of the window: what it will cost, and what it saw. */
@NullMarked
package proofroom.app.evaluators;

import org.jspecify.annotations.NullMarked;

/** The evidence of transcripts and of the user's own evaluators. */
@NullMarked
package proofroom.app.evidence.text;

import org.jspecify.annotations.NullMarked;

/** How model servers are spoken to: addresses and keys, the two chat protocols, retries, and what each error means. */
@NullMarked
package proofroom.core.evaluator.judge.server;

import org.jspecify.annotations.NullMarked;

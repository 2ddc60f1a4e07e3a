/** {@code proofroom.yaml} and the dataset, read into systems, evaluators and cases. Reading runs none of their code. */
@NullMarked
package proofroom.core.project;

import org.jspecify.annotations.NullMarked;

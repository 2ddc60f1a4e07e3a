/** A run's evidence as documents for others: JSON, HTML, CSV, JUnit XML and bundles. */
@NullMarked
package proofroom.core.report;

import org.jspecify.annotations.NullMarked;

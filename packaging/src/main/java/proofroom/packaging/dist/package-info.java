/** Makes the self-contained application and its installer: {@code ./mvnw -Pdist package}. */
@NullMarked
package proofroom.packaging.dist;

import org.jspecify.annotations.NullMarked;

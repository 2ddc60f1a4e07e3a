/** The front door for other programs. This package and the types that it exposes are the only Java API that later releases keep. */
@NullMarked
package proofroom.core.api;

import org.jspecify.annotations.NullMarked;

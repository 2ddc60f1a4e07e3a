/**
 * The front door, for the window, the command line and other programs alike. This package and the types that it
 * exposes are the only Java API that later releases keep.
 */
@NullMarked
package proofroom.core.api;

import org.jspecify.annotations.NullMarked;

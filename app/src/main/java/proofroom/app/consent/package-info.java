/** Asks before a project's code is first run or its servers are first called. */
@NullMarked
package proofroom.app.consent;

import org.jspecify.annotations.NullMarked;

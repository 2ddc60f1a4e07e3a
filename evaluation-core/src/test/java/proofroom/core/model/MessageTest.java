package proofroom.core.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageTest {

    private static final Message OTHERS = Message.of("Other files that have changed: %d.", 3);

    @Test
    void argumentsAreFormattedAndPluralsFollowTheirNumber() {
        String wording = "%d {case|cases} of `%s`, %.1f%%, with {id}.";

        assertThat(Message.of(wording, 1, "a", 2.26)).hasToString("1 case of `a`, 2.3%, with {id}.");
        assertThat(Message.of(wording, 11, "a", 2.0)).hasToString("11 cases of `a`, 2.0%, with {id}.");
    }

    @Test
    void usersTextIsNeverTakenForASlotOrAName() {
        String awkward = "`100%s` {0} {a|b} $1 \\";

        assertThat(Message.of("%s, line %d: %s", awkward, 2, "x").typeset(Language.KOREAN))
                .isEqualTo(awkward + " 2행: x");
        assertThat(Message.of("`%s` is odd.", awkward).typeset(Language.ENGLISH))
                .isEqualTo("“" + awkward + "” is odd.");
    }

    @Test
    void aStoredMessageCanStillBeShownInKoreanWithThoseInsideIt() {
        Verdict verdict = Verdict.fail(Message.of("%s, line %d: %s", "a.csv", 2, new SetupException(OTHERS))
                .then(Message.text("Mine.")));

        Verdict read = Json.read(Json.stored(verdict), Verdict.class);

        assertThat(read.message().in(Language.KOREAN)).isEqualTo("a.csv 2행: 그 밖에 바뀐 파일: 3개. Mine.");
        assertThat(read.reason()).isEqualTo("a.csv, line 2: Other files that have changed: 3. Mine.");
    }

    @Test
    void aReasonIsPrintedAsText() throws IOException {
        Verdict verdict = Verdict.fail(OTHERS);

        assertThat(Json.tree(verdict).get("reason").textValue()).isEqualTo("Other files that have changed: 3.");
        assertThat(Json.printer(Language.KOREAN).writeValueAsString(verdict)).contains("\"그 밖에 바뀐 파일: 3개.\"");
    }

    @Test
    void aReasonStoredAsTextShowsAsItIs() {
        Message old = Json.read("\"`a` has 50%s.\"", Message.class);

        assertThat(old.typeset(Language.KOREAN)).isEqualTo("`a` has 50%s.");
    }

    @Test
    void aKeyThatThisReleaseDoesNotKnowShowsInEnglish() {
        Message reworded = Json.read("[\"Only %d of %d.\", \"2\"]", Message.class);

        assertThat(reworded.in(Language.KOREAN)).isEqualTo("Only 2 of .");
    }

    @Test
    void aProgramThatComparesVerdictsSeesOnlyTheirEnglish() {
        assertThat(Verdict.fail(OTHERS))
                .isEqualTo(Verdict.fail("Other files that have changed: 3."))
                .hasSameHashCodeAs(Verdict.fail("Other files that have changed: 3."));
    }

    @Test
    void textIsChangedAtEveryDepthAndTheWordingIsNot() {
        Message message =
                Message.join(", ", List.of(Message.of("A key: %s", "key"), Message.EMPTY, Message.text("key")));

        assertThat(message.mapText(text -> text.replace("key", "***"))).hasToString("A key: ***, ***");
    }
}

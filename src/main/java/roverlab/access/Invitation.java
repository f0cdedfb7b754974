package roverlab.access;

import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.people.Person;

/**
 * A class code or viewer link that has not ended, as its owner sees it.
 *
 * @param code what a student types; null for a viewer link
 * @param token the secret in its link. Only hashes are stored, so after a restart this and {@code
 *     code} still work but are no longer known
 * @param closed whether it lets nobody new join
 */
public record Invitation(
    String id,
    Grant.Kind kind,
    long secondsLeft,
    @Nullable String code,
    @Nullable String token,
    boolean closed,
    List<Person> members) {}

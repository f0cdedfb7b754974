package roverlab.access;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import roverlab.lab.Person;

/** Who holds which token. */
public final class Access {
  private final Map<String, Person> holders = new ConcurrentHashMap<>();

  public String admit(Person person) {
    String token = UUID.randomUUID().toString();
    holders.put(token, person);
    return token;
  }

  public @Nullable Person identify(String token) {
    return holders.get(token);
  }
}

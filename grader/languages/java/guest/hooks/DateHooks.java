package plumbline.guest;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** The hooks that take today's date and the time of day from the virtual clock. */
public final class DateHooks {
  private DateHooks() {}

  public static Instant Instant_now() {
    return Instant.ofEpochMilli(Environment.current.clock.read());
  }

  public static Clock Clock_system(ZoneId zone) {
    return new Clock() {
      @Override
      public Instant instant() {
        return Instant_now();
      }

      @Override
      public ZoneId getZone() {
        return zone;
      }

      @Override
      public Clock withZone(ZoneId other) {
        return Clock_system(other);
      }
    };
  }

  public static Clock Clock_systemDefaultZone() {
    return Clock_system(ZoneId.systemDefault());
  }

  public static Clock Clock_systemUTC() {
    return Clock_system(ZoneOffset.UTC);
  }

  public static Date Date_new() {
    return new Date(Environment.current.clock.read());
  }

  public static GregorianCalendar GregorianCalendar_new() {
    return setToNow(new GregorianCalendar());
  }

  public static Calendar Calendar_getInstance() {
    return setToNow(Calendar.getInstance());
  }

  public static Calendar Calendar_getInstance(Locale locale) {
    return setToNow(Calendar.getInstance(locale));
  }

  public static Calendar Calendar_getInstance(TimeZone zone) {
    return setToNow(Calendar.getInstance(zone));
  }

  private static <T extends Calendar> T setToNow(T calendar) {
    calendar.setTime(Date_new());
    return calendar;
  }

  public static LocalDate LocalDate_now() {
    return LocalDate.now(Clock_systemDefaultZone());
  }

  public static LocalDate LocalDate_now(ZoneId zone) {
    return LocalDate.now(Clock_system(zone));
  }

  public static LocalTime LocalTime_now() {
    return LocalTime.now(Clock_systemDefaultZone());
  }

  public static LocalTime LocalTime_now(ZoneId zone) {
    return LocalTime.now(Clock_system(zone));
  }

  public static LocalDateTime LocalDateTime_now() {
    return LocalDateTime.now(Clock_systemDefaultZone());
  }

  public static LocalDateTime LocalDateTime_now(ZoneId zone) {
    return LocalDateTime.now(Clock_system(zone));
  }

  public static ZonedDateTime ZonedDateTime_now() {
    return ZonedDateTime.now(Clock_systemDefaultZone());
  }

  public static ZonedDateTime ZonedDateTime_now(ZoneId zone) {
    return ZonedDateTime.now(Clock_system(zone));
  }

  public static OffsetDateTime OffsetDateTime_now() {
    return OffsetDateTime.now(Clock_systemDefaultZone());
  }

  public static OffsetDateTime OffsetDateTime_now(ZoneId zone) {
    return OffsetDateTime.now(Clock_system(zone));
  }

  public static OffsetTime OffsetTime_now() {
    return OffsetTime.now(Clock_systemDefaultZone());
  }

  public static OffsetTime OffsetTime_now(ZoneId zone) {
    return OffsetTime.now(Clock_system(zone));
  }

  public static Year Year_now() {
    return Year.now(Clock_systemDefaultZone());
  }

  public static Year Year_now(ZoneId zone) {
    return Year.now(Clock_system(zone));
  }

  public static YearMonth YearMonth_now() {
    return YearMonth.now(Clock_systemDefaultZone());
  }

  public static YearMonth YearMonth_now(ZoneId zone) {
    return YearMonth.now(Clock_system(zone));
  }

  public static MonthDay MonthDay_now() {
    return MonthDay.now(Clock_systemDefaultZone());
  }

  public static MonthDay MonthDay_now(ZoneId zone) {
    return MonthDay.now(Clock_system(zone));
  }
}

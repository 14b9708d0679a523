package plumbline.guest;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes the functions that a check passes as arguments, from the expressions of types/callback.ts. */
final class Callbacks {
  /** The arguments of each call of a function that returns nothing, since the student's method was called. */
  final List<Object> calls = new ArrayList<>();

  private interface Body {
    Object apply(Object... args);
  }

  Object create(Map<?, ?> code, Type declared, Object required, Imports imports) {
    // A spec's own JavaScript cannot run here.
    ArgumentReader.require(!code.containsKey("source"));
    Map<?, ?> expression = (Map<?, ?>) code.get("body");
    Class<?> type = Generics.classOf(declared);
    if (expression == null) return implement(type, args -> record(args, required));
    Object returns = RequiredTypes.part(required, "returns");
    return implement(type, args -> imports.convert(evaluate(expression, args), Object.class, returns));
  }

  private Object record(Object[] args, Object required) {
    List<?> parameters = (List<?>) RequiredTypes.part(required, "parameters");
    List<Object> values = new ArrayList<>();
    for (Object each : args) {
      values.add(Exports.convert(each, ((Map<?, ?>) parameters.get(values.size())).get("type"), 0));
    }
    return calls.add(values);
  }

  /** The interfaces of types/library-types.ts. */
  private static Object implement(Class<?> type, Body body) {
    if (type == Comparator.class) return (Comparator<Object>) (a, b) -> roundedAwayFromZero(body.apply(a, b));
    if (type == Predicate.class) return (Predicate<Object>) a -> (Boolean) body.apply(a);
    if (type == BiPredicate.class) return (BiPredicate<Object, Object>) (a, b) -> (Boolean) body.apply(a, b);
    if (type == Function.class || type == UnaryOperator.class) return (UnaryOperator<Object>) a -> body.apply(a);
    if (type.isAssignableFrom(BinaryOperator.class)) return (BinaryOperator<Object>) (a, b) -> body.apply(a, b);
    if (type == Supplier.class) return (Supplier<Object>) () -> body.apply();
    if (type == Consumer.class) return (Consumer<Object>) a -> body.apply(a);
    if (type == BiConsumer.class) return (BiConsumer<Object, Object>) (a, b) -> body.apply(a, b);
    if (type == Runnable.class) return (Runnable) () -> body.apply();
    if (type == IntPredicate.class) return (IntPredicate) a -> (Boolean) body.apply(a);
    if (type == IntUnaryOperator.class) return (IntUnaryOperator) a -> ((Number) body.apply(a)).intValue();
    if (type == IntBinaryOperator.class) return (IntBinaryOperator) (a, b) -> ((Number) body.apply(a, b)).intValue();
    ArgumentReader.require(type == DoubleUnaryOperator.class);
    return (DoubleUnaryOperator) a -> ((Number) body.apply(a)).doubleValue();
  }

  /** It keeps the size of a difference, since a comparator need not return just -1, 0 or 1. */
  private static int roundedAwayFromZero(Object difference) {
    double value = ((Number) difference).doubleValue();
    return (int) (value < 0 ? Math.floor(value) : Math.ceil(value));
  }

  private static Object evaluate(Object node, Object[] args) {
    Map<?, ?> expression = (Map<?, ?>) node;
    String op = (String) expression.get("op");
    if (op.equals("argument")) return args[(Integer) expression.get("index")];
    if (op.equals("constant")) return expression.get("value");
    if (op.equals("length")) return ((String) evaluate(expression.get("of"), args)).length();
    if (op.equals("field")) return fieldOf(evaluate(expression.get("of"), args), (String) expression.get("name"));
    Object left = evaluate(expression.get("left"), args);
    Object right = evaluate(expression.get("right"), args);
    if (op.equals("compare")) return ((String) left).compareTo((String) right);
    if (right instanceof String) return left + (String) right;
    return calculate(op, ((Number) left).doubleValue(), ((Number) right).doubleValue());
  }

  private static Object calculate(String op, double left, double right) {
    if (op.equals("<")) return left < right;
    if (op.equals(">")) return left > right;
    if (op.equals("==")) return left == right;
    double result =
        op.equals("+") ? left + right : op.equals("-") ? left - right : op.equals("*") ? left * right : left % right;
    if (result == (int) result) return (int) result;
    return result;
  }

  private static Object fieldOf(Object owner, String name) {
    try {
      Field field = owner.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(owner.getClass().getSimpleName() + " has no field " + name);
    }
  }
}

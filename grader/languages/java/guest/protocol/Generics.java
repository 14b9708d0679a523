package plumbline.guest;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;

/** Reads declared types such as {@code List<Double>}, so that each element is converted to the right class. */
final class Generics {
  private Generics() {}

  static Type[] parametersOf(Member member) {
    if (!(member instanceof Executable)) return new Type[0];
    Executable method = (Executable) member;
    Type[] types = method.getGenericParameterTypes();
    return types.length == method.getParameterCount() ? types : method.getParameterTypes();
  }

  static Class<?> classOf(Type type) {
    if (type instanceof Class) return (Class<?>) type;
    if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
    if (type instanceof WildcardType) return classOf(((WildcardType) type).getUpperBounds()[0]);
    if (type instanceof TypeVariable) return classOf(((TypeVariable<?>) type).getBounds()[0]);
    return Array.newInstance(classOf(partOf(type, 0)), 0).getClass();
  }

  /** An array's element type, or a type argument. For a raw type, it is Object. */
  static Type partOf(Type type, int index) {
    if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
    if (type instanceof WildcardType) return partOf(((WildcardType) type).getUpperBounds()[0], index);
    if (type instanceof ParameterizedType) {
      Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
      return index < arguments.length ? arguments[index] : Object.class;
    }
    return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
  }
}

// The compiler's types, reduced to what a comparison needs.
import { SymbolFlags, TypeFlags } from 'typescript/sync';

/** Each container, with those that it can stand in for. */
export const CONTAINERS = {
  Array: ['ReadonlyArray', 'Iterable'],
  ReadonlyArray: ['Iterable'],
  Set: ['ReadonlySet', 'Iterable'],
  ReadonlySet: ['Iterable'],
  Map: ['ReadonlyMap'],
  ReadonlyMap: [],
  Iterable: [],
  AsyncIterable: [],
  Generator: ['Iterable'],
  AsyncGenerator: ['AsyncIterable'],
  Promise: [],
};

export const is = (type, ...kinds) => kinds.some((kind) => type.flags & TypeFlags[kind]);
export const isObject = (type) => is(type, 'Object', 'Intersection', 'NonPrimitive');

/** The members of a union. A type parameter counts as its constraint. */
export function formsOf(checker, type) {
  if (type.isUnionType()) return type.getTypes().flatMap((form) => formsOf(checker, form));
  if (is(type, 'Never')) return [];
  if (!is(type, 'InstantiableNonPrimitive')) return [type];
  return formsOf(checker, checker.getBaseConstraintOfType(type) ?? checker.getUnknownType());
}

function containerOf(checker, type) {
  // A constant list is a tuple only by accident, so it may grow anywhere.
  if (type.isTupleType() && type.getTarget().readonly) {
    return { kind: 'ReadonlyArray', fields: { item: { type: type.getNumberIndexType() } } };
  }
  const kind = type.getSymbol()?.name;
  if (!type.isTypeReference() || !Object.hasOwn(CONTAINERS, kind)) return undefined;
  const [first, second] = checker.getTypeArguments(type).map((argument) => ({ type: argument }));
  if (kind.endsWith('Map')) return { kind, fields: { key: first, item: second } };
  return { kind, fields: kind === 'Promise' ? { awaited: first } : { item: first } };
}

/** An object's `kind` of container, its `fields` as `{ type, optional }`, and the ways to call it. */
export function shapeOf(checker, type) {
  const container = containerOf(checker, type);
  if (container) return { ...container, calls: [], constructions: [] };
  const properties = type.getProperties().filter(({ name }) => !type.isTupleType() || /^\d+$/.test(name));
  const fields = Object.fromEntries(
    properties.map((symbol) => [
      symbol.name,
      { type: checker.getTypeOfSymbol(symbol), optional: Boolean(symbol.flags & SymbolFlags.Optional) },
    ]),
  );
  const anyKey = type.getStringIndexType();
  if (anyKey) fields['*'] = { type: anyKey, optional: true };
  return { fields, calls: type.getCallSignatures(), constructions: type.getConstructSignatures() };
}

/** A signature's parameters, as fields that are named by position. */
export function parametersOf(checker, signature) {
  const fields = signature.getParameters().map((symbol, index) => {
    const node = symbol.valueDeclaration?.resolve();
    return {
      type: checker.getParameterType(signature, index),
      optional: Boolean(node?.questionToken ?? node?.dotDotDotToken),
    };
  });
  return { ...fields };
}

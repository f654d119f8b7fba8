import fc from 'fast-check';
import { formatDuration, parseDuration } from '../../../provider/duration';
import { Problem } from '../../../provider/problem';

const parse = (text: string) => parseDuration(text, ['timeout']);

test.each([
  ['90s', 90_000],
  ['1h30m', 5_400_000],
  ['1.5m', 90_000],
  ['250ms', 250],
  [' 10 M\r\n', 600_000],
  ['\uFEFF1h 30m', 5_400_000],
])('reads %j', (text, milliseconds) => expect(parse(text)).toBe(milliseconds));

test.each(['', '10', 'ten minutes', '-5s', '0s', '25h', '1d', '1 0m', '5min', '1s'.repeat(60)])(
  'refuses %j, and shows the form',
  (text) => expect(() => parse(text)).toThrow(/such as "90s"/),
);

test('reads what it writes', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 86_400 }),
      (seconds) => parse(formatDuration(seconds * 1000)) === seconds * 1000,
    ),
  );
});

test('any text gives a usable time or a problem', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(...'0123456789.hms -') }));
  fc.assert(
    fc.property(text, (input) => {
      try {
        expect(parse(input)).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
    { numRuns: 2000 },
  );
});

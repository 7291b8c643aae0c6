import { describe, expect, it } from 'vitest';
import { viewerFor } from './facts-view.js';

const view = await viewerFor('a.php');

describe('PHP', () => {
  it('declares types and members with their flags', () => {
    const { flagged } = view(`<?php namespace Shop\\Sales;
      enum Size: int { case Small = 1; }
      trait Packs { abstract protected static function pack(); }
      final class OrderTest extends TestCase {
        private const MAX = 1, MIN = 0;
        public private(set) int $total { get => 1; }
        function __construct(protected int $id) {}
        function testShips() {}
      }`);
    expect(flagged.map((line) => line.replace('Shop.Sales.', ''))).toEqual([
      'namespace Shop.Sales Public',
      'enum Size Public',
      'variant Size.Small Public',
      'trait Packs Public',
      'method Packs.pack Protected Static Bodiless',
      'class OrderTest Public Test',
      'field OrderTest.MAX Private Static',
      'field OrderTest.MIN Private Static',
      'field OrderTest.total Public',
      'closure OrderTest.total.<closure> Arrow',
      'constructor OrderTest.__construct Public',
      'field OrderTest.id Protected',
      'method OrderTest.testShips Public Test',
    ]);
  });

  it('gives a signature and a summary without attributes', () => {
    const { get } = view(`<?php
      /** Ships it. Then more. */
      #[Route('/ship')]
      function ship(int $id, string ...$notes): void {}`);
    expect(get('ship')).toMatchObject({
      signature: 'function ship(int $id, string ...$notes): void',
      summary: 'Ships it.',
    });
  });

  it('explains every word of the code', () => {
    const { facts } = view(`<?php declare(strict_types=1);
      function run(array $rows, mixed &$out) {
        global $db; static $count = 0;
        foreach ($rows as ['id' => $id]): echo (int) $id, "\${id} $rows[0]"; endforeach;
        $sum = function () use (&$out) { return match (true) { default => null }; };
        again: goto again;
      } ?>
      <p>Done</p>`);
    expect([facts.problems, facts.words.unexplained]).toEqual([[], []]);
  });

  it.each(['<?xml version="1.0"?><a><?= $b ?></a>', '<?php (void) ship();', '<?php __halt_compiler(); }{ data'])(
    'parses %s',
    (code) => expect(view(code).facts.problems).toEqual([]),
  );
});

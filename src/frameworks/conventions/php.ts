import { anyOf, type Convention } from './convention.js';

const LARAVEL = ['Illuminate'];

export const PHP: readonly Convention[] = [
  // What Laravel, Symfony and Doctrine find by its folder or its base.
  {
    words: [...LARAVEL, 'Symfony', 'Doctrine'],
    is: 'type',
    path: /(?:^|\/)(?:[mM]igrations|seeders|factories|DataFixtures|Commands?|Listeners|Event(?:Listener|Subscriber)|Policies|Providers|Livewire|Components|DependencyInjection|Twig|Security)\//,
  },
  {
    is: 'type',
    base: anyOf(
      '\\w*Command \\w*ServiceProvider Seeder Factory \\w*Migration Bundle Voter Component EventSubscriberInterface',
    ),
  },
  // Laravel calls these on jobs, middleware, listeners, traits and models, which need no base for it.
  {
    words: LARAVEL,
    is: 'member',
    name: anyOf('handle compose failed middleware terminate (?:boot|initialize)[A-Z]\\w+ [gs]et\\w+Attribute'),
  },
  { words: LARAVEL, is: 'member', path: /(?:^|\/)(?:Policies|Observers)\// },
  // Twig, forms and serialisers use them by the property's name.
  { words: ['Symfony', 'Doctrine'], is: 'accessor' },
];

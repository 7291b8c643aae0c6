import { anyOf, type Convention } from './convention.js';

const WEB = ['AspNetCore', 'WebApplication'];

export const DOTNET: readonly Convention[] = [
  // What is found by scanning an assembly: EF Core, FluentValidation, AutoMapper, Mapster, Autofac, buses, endpoints.
  {
    is: 'type',
    base: anyOf(`Migration ModelSnapshot IEntityTypeConfiguration IDesignTime(?:DbContextFactory|Services) AbstractValidator
      Profile IRegister Module IConsumer (?:Consumer|Saga)Definition IHandleMessages I(?:Request|Notification)Handler I?CarterModule IEndpoint
      Endpoint(?:WithoutRequest|Base\\w*)? With(?:Action)?Result PageModel ViewComponent I?TagHelper Controller(?:Base)? IHostingStartup`),
  },
  { words: WEB, is: 'type', name: /^Startup\w*$|ViewComponent$/ },
  { words: WEB, is: 'member', name: anyOf('Invoke(?:Async)? Configure\\w* BindAsync TryParse') },
  { is: 'type', path: /\.(?:razor|cshtml|a?xaml|aspx)\.cs$/ },
  // Serialisers and data binding read them.
  { words: [...WEB, 'Json', 'Windows', 'Maui', 'Avalonia'], is: 'accessor' },
  { words: ['BindableProperty', 'DependencyProperty', 'AvaloniaProperty'], is: 'attached' },
  // Unity attaches a script in a scene, and sends it messages by name.
  {
    is: 'type',
    base: anyOf(
      'MonoBehaviour NetworkBehaviour StateMachineBehaviour ScriptableObject Editor(?:Window)? Asset(?:Postprocessor|ModificationProcessor)',
    ),
  },
  {
    is: 'member',
    base: anyOf(
      '\\w*Behaviour\\w* ScriptableObject ScriptableWizard Editor(?:Window)? Asset(?:Postprocessor|ModificationProcessor)',
    ),
    name: anyOf(`Awake Start Reset (?:Fixed|Late)?Update CreateGUI On(?:Enable|Disable|Destroy|Validate|GUI|SceneGUI|Focus|LostFocus)
      On(?:Trigger|Collision|Controller|Joint|Particle|Mouse|Application|Became|Animator|Audio|Render|WillRender|Transform|RectTransform|Canvas|DrawGizmos|Pre|Post|Inspector|Selection|Hierarchy|Project|Wizard|Will)\\w*`),
  },
  // So does Godot.
  { words: ['Godot'], is: 'type', base: /^(?:Node|Control|Resource)$|[23]D$/ },
];

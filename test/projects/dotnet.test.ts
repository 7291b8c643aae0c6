import { it } from 'vitest';
import { check } from '../resolve/check.js';

const MOON = 'namespace Bay.Tides; public static class Moon { public static void /*def*/Ebb() {} }';
const project = (items: string) => `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>${items}</ItemGroup></Project>`;

const FIXTURES = {
  'Using items import a namespace, a class or an alias': `
    //- App/App.csproj
    ${project('<Using Include="Bay.Tides" /><Using Include="Bay.Tides.Moon" Static="true" /><Using Include="Bay.Tides.Moon"><Alias>Luna</Alias></Using>')}
    //- App/Moon.cs
    ${MOON}
    //- App/Desk.cs
    class Desk { void Run() { Moon./*call*/Ebb(); /*call*/Ebb(); Luna./*call*/Ebb(); } }`,
  'the files above a project, and those that they import, add to it': `
    //- Directory.Build.props
    <Project><PropertyGroup><Company>Bay</Company></PropertyGroup><Import Project="build/Usings.props" /></Project>
    //- build/Usings.props
    <Project><ItemGroup Condition="'$(MSBuildProjectName)' != 'Plain'"><Using Include="$(Company).Tides" /></ItemGroup></Project>
    //- src/Directory.Build.props
    <Project><Import Project="$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))" /></Project>
    //- src/App/App.csproj
    <Project />
    //- src/App/Moon.cs
    ${MOON}
    //- src/App/Desk.cs
    class Desk { void Run() => Moon./*call*/Ebb(); }
    //- src/Plain/Plain.csproj
    <Project />
    //- src/Plain/Desk.cs
    class Desk { void Run() => Moon.Ebb(); }
    //- src/Bare/Bare.csproj
    ${project('<Using Remove="Bay.Tides" />')}
    //- src/Bare/Desk.cs
    class Desk { void Run() => Moon.Ebb(); }`,
  'the SDK imports its namespaces': `
    //- Web.csproj
    <Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup></Project>
    //- Setup.cs
    namespace Microsoft.Extensions.DependencyInjection;
    public static class Setup { public static void /*def*/AddTides(this IServiceCollection services) {} }
    //- Startup.cs
    class Startup { void Configure(IServiceCollection services) => services./*call*/AddTides(); }`,
  'a linked file is part of each project that names it': `
    //- Shared/Usings.cs
    global using Bay.Tides;
    //- Shared/Desk.cs
    partial class Desk { void Open() => /*call run*/Run(); }
    //- App/App.csproj
    ${project('<Compile Include="..\\Shared\\**\\*.cs" />')}
    //- App/Moon.cs
    ${MOON}
    //- App/Desk.cs
    partial class Desk { void /*def run*/Run() => Moon./*call*/Ebb(); }`,
  'a shared project is part of those that import it': `
    //- Shared/Shared.projitems
    ${project('<Compile Include="$(MSBuildThisFileDirectory)Moon.cs" />')}
    //- Shared/Moon.cs
    ${MOON}
    //- Apps/Old/Old.csproj
    <Project />
    //- Apps/Old/Moon.cs
    ${MOON.replace('/*def*/', '')}
    //- Apps/New/New.csproj
    <Project><Import Project="..\\..\\Shared\\Shared.projitems" Label="Shared" /></Project>
    //- Apps/New/Desk.cs
    class Desk { void Run() => Bay.Tides.Moon./*call*/Ebb(); }`,
  'of namesakes, that of a referenced project is meant, however indirectly': `
    //- libs/Tides/Tides.csproj
    <Project />
    //- libs/Tides/Moon.cs
    ${MOON}
    //- libs/Sea/Sea.csproj
    ${project('<ProjectReference Include="$(Unknown)Tides/Tides.csproj" /><ProjectReference Include="../../apps/Web/Web.csproj" />')}
    //- apps/Old/Old.csproj
    <Project />
    //- apps/Old/Moon.cs
    ${MOON.replace('/*def*/', '')}
    //- apps/Web/Web.csproj
    ${project('<ProjectReference Include="..\\..\\libs\\Sea\\Sea.csproj" />')}
    //- apps/Web/Desk.cs
    using Bay.Tides; class Desk { void Run() => Moon./*call*/Ebb(); }`,
  'an extension method of an unrelated project does not compete': `
    //- A/A.csproj
    <Project />
    //- A/Wiring.cs
    static class Wiring { public static void /*def*/AddDefaults(this WebApplicationBuilder host) {} }
    //- A/Program.cs
    WebApplication.CreateBuilder(args)./*call*/AddDefaults();
    //- B/B.csproj
    <Project />
    //- B/Setup.cs
    static class Setup { public static void AddDefaults(this WebApplicationBuilder host) {} }
    //- B/Program.cs
    WebApplication.CreateBuilder(args).AddDefaults();`,
  'an extension method of a project that is not referenced is only possible': `
    //- A/A.csproj
    <Project />
    //- A/Wiring.cs
    public static class Wiring { public static void /*def*/AddQueues(this IServiceCollection services) {} }
    //- B/B.csproj
    <Project />
    //- B/Setup.cs
    class Setup { void Run(IServiceCollection services) => services./*maybe*/AddQueues(); }
    //- C/C.csproj
    ${project('<PackageReference Include="A" />')}
    //- C/Setup.cs
    class Setup { void Run(IServiceCollection services) => services./*call*/AddQueues(); }`,
  'a file that its project removes gives way': `
    //- App.csproj
    ${project('<Compile Remove="Old/**" />')}
    //- Old/Moon.cs
    ${MOON.replace('/*def*/', '')}
    //- New/Moon.cs
    ${MOON}
    //- Desk.cs
    class Desk { void Run() => Bay.Tides.Moon./*call*/Ebb(); }`,
  'a broken project file counts as far as it can be read': `
    //- App.csproj
    <Project><Import Project="App.csproj" /><ItemGroup><Using Include="Bay.Tides" /><Compile Include="[*" /><Using Include=
    //- Moon.cs
    ${MOON}
    //- Desk.cs
    class Desk { void Run() => Moon./*call*/Ebb(); }`,
};

it.each(Object.entries(FIXTURES))('%s', (_name, fixture) => check(fixture));

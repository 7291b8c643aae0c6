import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, it, vi } from 'vitest';
import { parseFixture, writeFiles } from '../support/fixture.js';
import { openProject } from './support.js';

it('reads a Python environment, its stubs and its standard library', async () => {
  const site = '.venv/lib/python3.12/site-packages';
  const { root, machine, names, reference, found } = await openProject(
    `
    //- .gitignore
    .venv/
    //- pyproject.toml
    [project]
    dependencies = ["Web-Kit[fast]>=1", "untyped", "absent"]
    //- ${site}/web_kit-1.4.dist-info/RECORD
    webkit/__init__.py,,
    //- ${site}/webkit/__init__.py
    import os
    from typing import Any
    from .client import fetch
    from base import Status as Status
    def _setup(): pass
    //- ${site}/webkit/client.py
    __all__ = ["fetch"]
    def fetch(url: str, retries: int = 0) -> bytes:
        """Downloads a page."""
    def unlisted(url: str) -> bytes: pass
    //- ${site}/base-0.1.dist-info/top_level.txt
    base
    //- ${site}/base.py
    class Status:
        __slots__ = ()
        def is_ok(self) -> bool: pass
        def _check(self): pass
    //- ${site}/untyped-2.0.dist-info/top_level.txt
    untyped
    //- ${site}/untyped/__init__.py
    def size(text): pass
    //- ${site}/untyped-stubs/__init__.pyi
    def size(text: str) -> int: ...
    `,
    `
    //- python/lib/python3.12/os.py
    from posix import *
    def getenv(key): pass
    `,
  );
  writeFiles(root, { '.venv/pyvenv.cfg': `home = ${join(machine, 'python', 'bin')}\nversion = 3.12.1\n` });
  expect(await names('webkit')).toEqual(['Status', 'fetch']);
  expect(await names('webkit.client')).toEqual(['fetch']);
  expect(await names('webkit', 'Status')).toEqual(['Status', 'is_ok']);
  expect(await names('base')).toEqual(['Status']);
  expect(await reference('os')).toMatchObject({
    version: '3.12.1',
    total: 1,
    notes: [expect.stringContaining('posix')],
  });
  expect(await found('string -> number')).toEqual(['size']);
  expect(await found('string -> bytes')).toEqual(['fetch']);
  await expect(reference('web-kit')).rejects.toThrow('Did you mean: webkit');
  await expect(reference('absent')).rejects.toThrow('virtual environment');
  await expect(reference('math')).rejects.toThrow('compiled into Python');
});

const RUST_PROJECT = `
  //- Cargo.toml
  [package]
  name = "app"
  edition = "2021"
  [dependencies]
  text-kit = "1"
  absent = "1"
  //- Cargo.lock
  [[package]]
  name = "app"
  version = "0.1.0"
  dependencies = [
   "text-kit 1.1.0",
  ]
  [[package]]
  name = "text-kit"
  version = "1.1.0"
  source = "registry+x"
  [[package]]
  name = "text-kit"
  version = "2.0.0"
  source = "registry+x"
  [[package]]
  name = "inner"
  version = "0.3.0"
  source = "registry+x"
  //- vendor/inner/Cargo.toml
  [package]
  name = "inner"
  version = "0.3.0"
  //- vendor/inner/src/lib.rs
  pub trait Render { fn render(&self) -> String; }
  //- .gitignore
  vendor/
`;

it('reads crates at the locked version, and rust-src', async () => {
  const crate = 'cargo/registry/src/index/text-kit-1.1.0';
  const { names, reference, found } = await openProject(
    RUST_PROJECT,
    `
    //- ${crate}/Cargo.toml
    [package]
    name = "text-kit"
    edition = "2021"
    [dependencies.inner]
    version = "0.3"
    //- ${crate}/src/lib.rs
    mod text;
    pub mod case;
    pub(crate) mod shared { pub fn helper() {} }
    pub use text::Text;
    pub(crate) use text::internal;
    #[doc(hidden)]
    pub use text::plumbing;
    pub use inner::*;
    //- ${crate}/src/text.rs
    pub struct Text { pub size: usize, data: String }
    impl Text { pub fn parse(from: &str) -> Result<Self, ()> { todo!() } fn grow(&self) {} }
    pub fn internal() {}
    pub fn plumbing() {}
    #[macro_export]
    macro_rules! text { () => {} }
    //- ${crate}/src/case.rs
    pub fn upper(text: &str) -> String { todo!() }
    #[doc(hidden)]
    pub fn lower(text: &str) -> String { todo!() }
    //- library/std/Cargo.toml
    [package]
    name = "std"
    edition = "2021"
    //- library/std/src/lib.rs
    extern crate alloc as alloc_crate;
    pub mod alloc {}
    pub use alloc_crate::vec;
    //- library/alloc/src/lib.rs
    pub mod vec { pub struct Vec<T>(T); impl<T> Vec<T> { pub fn pop(&mut self) -> Option<T> { None } } }
    `,
    { CARGO_HOME: 'cargo', RUST_SRC_PATH: 'library' },
  );
  expect(await names('text_kit')).toEqual(['Render', 'Text', 'case', 'text!']);
  expect((await reference('text-kit')).version).toBe('1.1.0');
  expect(await names('text_kit::case')).toEqual(['upper']);
  expect(await names('text_kit', 'Text')).toEqual(['Text', 'parse', 'size']);
  expect(await names('std::vec::Vec')).toEqual(['Vec', 'pop']);
  expect(await found('string -> Text')).toEqual(['parse']);
  expect((await found('A[] -> A'))[0]).toBe('pop');
  expect(await found('upper', { module: 'text_kit::case' })).toEqual(['upper']);
  await expect(reference('text_kit::text::Text')).rejects.toThrow('Unknown module');
  await expect(reference('absent')).rejects.toThrow('cargo fetch');
});

it('says how to get the Rust standard library', async () => {
  const { reference } = await openProject(RUST_PROJECT);
  await expect(reference('std::fs')).rejects.toThrow('rustup component add rust-src');
});

it('reads the Go module cache, vendor and GOROOT', async () => {
  const kit = 'mod/example.com/!big/kit@v1.2.0';
  const { names, reference, found } = await openProject(
    `
    //- .gitignore
    vendor/
    //- go.mod
    module example.com/app
    require (
      example.com/Big/kit v1.2.0
      example.com/absent v1.0.0
    )
    require example.com/near v0.1.0
    //- vendor/example.com/near/near.go
    package near
    func Here() {}
    `,
    `
    //- ${kit}/kit.go
    package kit
    type Box struct { Size int; lid bool }
    func Open(name string) (*Box, error) { return nil, nil }
    func private() {}
    //- ${kit}/box.go
    package kit
    func (b *Box) Close() error { return nil }
    //- ${kit}/kit_windows.go
    package kit
    func OnWindows() {}
    //- ${kit}/tagged.go
    //go:build !(linux || darwin) && unix

    package kit
    func Elsewhere() {}
    //- ${kit}/kit_test.go
    package kit
    func TestOpen() {}
    //- ${kit}/internal/wire/wire.go
    package wire
    func Send() {}
    //- go/VERSION
    go1.24.2
    //- go/src/strings/strings.go
    package strings
    func HasPrefix(s, prefix string) bool { return true }
    func Repeat(s string, count int) string { return s }
    `,
    { GOMODCACHE: 'mod', GOROOT: 'go' },
  );
  vi.stubEnv('GOOS', 'linux');
  expect(await names('example.com/Big/kit')).toEqual(['Box', 'Open']);
  expect(await names('example.com/Big/kit', 'Box')).toEqual(['Box', 'Close', 'Size']);
  expect(await names('example.com/near')).toEqual(['Here']);
  expect((await reference('strings')).version).toBe('1.24.2');
  expect(await found('string, string -> bool')).toEqual(['HasPrefix']);
  expect(await found('string -> Box')).toEqual(['Open']);
  expect(await found('string -> (*Box, error)')).toEqual(['Open']);
  expect(await found('Box -> ()')).toEqual(['Close']);
  await expect(reference('example.com/Big/kit/internal/wire')).rejects.toThrow('Unknown module');
  await expect(reference('example.com/absent/sub')).rejects.toThrow('go mod download');
});

it('reads the exported packages in the source of the JDK', async () => {
  const sources = parseFixture(`
    //- java.base/module-info.java
    module java.base {
      exports java.util;
      exports jdk.internal.misc to java.sql;
    }
    //- java.base/java/util/Stack.java
    package java.util;
    public class Stack<E> {
      /** Takes the top. */
      public E pop() { return null; }
      void grow() {}
    }
    class Node {}
    //- java.base/jdk/internal/misc/Unsafe.java
    package jdk.internal.misc;
    public class Unsafe {}
  `);
  const zip = zipSync(Object.fromEntries(Object.entries(sources).map(([path, text]) => [path, strToU8(text)])));
  const { machine, names, reference, search } = await openProject(
    { 'App.java': 'class App {}' },
    { 'jdk/release': 'JAVA_VERSION="21.0.1"\n' },
    { JAVA_HOME: 'jdk' },
  );
  await expect(reference('java.util')).rejects.toThrow('src.zip is not installed');
  writeFiles(machine, { 'jdk/lib/src.zip': 'cut short' });
  await expect(reference('java.util')).rejects.toThrow('jdk could not be read');
  writeFiles(machine, { 'jdk/lib/src.zip': zip });
  expect(await names('java.util')).toEqual(['Stack']);
  expect(await names('java.util.Stack')).toEqual(['Stack', 'pop']);
  expect((await search('Stack<A> -> A')).results).toMatchObject([
    { name: 'pop', doc: 'Takes the top.', version: '21.0.1' },
  ]);
  await expect(reference('jdk.internal.misc')).rejects.toThrow('Unknown module');
});

it('reads the XML documentation of NuGet packages and of the framework', async () => {
  const { root, machine, names, reference, found } = await openProject(
    {
      '.gitignore': 'obj/',
      'App.csproj': `<Project><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup>
        <ItemGroup><PackageReference Include="Kit" /></ItemGroup></Project>`,
    },
    `
    //- nuget/kit/1.5.0/lib/Kit.xml
    <doc><members>
      <member name="T:Kit.Text.Joiner\`1"><summary>Joins things.</summary><typeparam name="T"/></member>
      <member name="M:Kit.Text.Joiner\`1.Join(System.Collections.Generic.List{\`0},System.Int32@)">
        <summary>Joins <paramref name="items"/> &amp; makes a <see cref="T:System.String"/>.</summary>
        <param name="items"/><param name="count"/>
      </member>
      <member name="M:Kit.Text.Joiner\`1.System#IDisposable#Dispose"/>
    </members></doc>
    //- dotnet/packs/Microsoft.NETCore.App.Ref/8.0.1/ref/net8.0/System.Runtime.xml
    <doc><members><member name="T:System.Uri"/><member name="M:System.Uri.#ctor(System.String)"/></members></doc>
    `,
    { DOTNET_ROOT: 'dotnet' },
  );
  await expect(reference('Kit.Text')).rejects.toThrow('dotnet restore');
  const assets = {
    targets: { 'net8.0': { 'Kit/1.5.0': { compile: { 'lib/Kit.dll': {} } } } },
    packageFolders: { [join(machine, 'nuget')]: {} },
  };
  writeFiles(root, { 'obj/project.assets.json': JSON.stringify(assets) });
  expect((await reference('Kit.Text', 'Joiner')).declarations).toMatchObject([
    { name: 'Joiner', version: '1.5.0' },
    { signature: 'Join(List<T> items, ref int count)', doc: 'Joins items & makes a String.' },
  ]);
  expect(await names('System')).toEqual(['Uri']);
  expect(await found('string -> Uri')).toEqual(['Uri']);
});

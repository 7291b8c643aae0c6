export default {
  'takes a bare name for a call until a variable has it': `
    class Kiln
      def /*def*/heat; end
      def fire(shelves)
        /*call*/heat
        shelves.each { |heat| heat }
        /*call*/heat
        heat = 1
        shelves.each { heat }
        self./*call*/heat
      end
      def cool = "#{/*call*/heat}" + <<~TEXT + { /*call*/heat: }
        at #{/*call*/heat}
      TEXT
    end`,

  'keeps the methods of a class apart from those of its instances': `
    class Batch
      def self./*id Batch.run(class)*//*def class*/run = new./*call*/run
      def /*named Batch#run*//*id Batch.run*//*def*/run = self.class./*call class*/run
      class << self
        def again = /*call class*/run
      end
    end
    class Night < Batch
      def self.run; end
    end
    Batch./*call class*/run`,

  'dispatches only to a method of the same side': `
    class Batch
      def run; end
      def start = /*dispatch*/run
    end
    class Night < Batch
      def self./*def class*/run; end
      def /*def*/run; end
    end`,

  'looks in prepended modules, the class, included modules and the superclass in turn': `
    module Loud
      def /*def loud*/speak = /*call own*/super
    end
    module Polite
      def /*def polite*/speak = /*call base*/super
    end
    class Animal
      def /*def base*/speak; end
    end
    class Dog < Animal
      prepend Loud
      include Polite
      def /*def own*/speak = /*call polite*/super
    end
    Dog.new./*dispatch own*//*call loud*/speak`,

  'lets a module override the superclass of a class that includes it': `
    class Page
      def body; end
      def render = /*dispatch*/body
    end
    module Printed
      def /*def*/body; end
    end
    class Report < Page
      include Printed
    end`,

  'takes a call in a module for one of the classes that include it': `
    module Priced
      def gross = /*call*/net
      def label = /*maybe a*//*maybe b*/title
    end
    class Book
      include Priced
      def /*def*/net; end
      def /*def a*/title; end
    end
    class Film
      include Priced
      def /*def b*/title; end
    end`,

  'does not take the class of a test for all that include a module': `
    //- lib/priced.rb
    module Priced
      def gross = /*maybe*/net
    end
    //- test/priced_test.rb
    class Fake
      include Priced
      def /*def*/net; end
    end`,

  'gives class methods through the included hook and through a concern': `
    module Tracked
      def self.included(base)
        base.extend(Macros)
      end
      module Macros
        def /*def hook*/track; end
      end
    end
    module Archived
      extend ActiveSupport::Concern
      included do
        def self./*def included*/oldest; end
        before_save :/*ref stamp*/stamp
      end
      class_methods do
        def /*def block*/archive_all = /*call included*/oldest
      end
      module ClassMethods
        def /*def module*/restore_all; end
      end
      def self./*def own*/version; end
      def /*def stamp*/stamp; end
    end
    class Order
      include Tracked, Archived
      /*call hook*/track
    end
    Order./*call block*/archive_all
    Order./*call module*/restore_all
    Order./*call included*/oldest
    Order./*maybe own*/version`,

  'gives a module its own functions': `
    module /*def module*/Units
      extend self
      def /*def a*/grams; end
      class /*subtype module*/Scale
        include Units
      end
    end
    module Sizes
      def /*def b*/inches; end
      module_function :inches
    end
    Units./*call a*/grams
    Sizes./*call b*/inches`,

  'adds to a class from outside': `
    //- order.rb
    class /*def class*/Order
      def /*member class*//*def total*/total; end
    end
    //- patches.rb
    module Taxed
      def /*def tax*/tax; end
    end
    Order.include Taxed
    Order.class_eval do
      def /*member class*//*def*/double = /*call total*/total
    end
    def Order./*member class*//*def first*/first; end
    order = /*call class*/Order.new
    order./*call*/double
    order./*call tax*/tax
    Order./*call first*/first`,

  'adds to a core class, and knows its own methods': `
    class String
      def /*def*/shout; end
    end
    class Word
      def /*def strip*/strip; end
      def /*def abs*/abs; end
      def /*def source*/source; end
      def /*def keys*/keys; end
    end
    " a ".strip./*call*/shout
    1.abs
    /a/.source
    {}.keys`,

  'runs initialize for new': `
    class /*def class*/Order
      def /*def*/initialize(id); end
      def self.blank = /*call class*//*call*/new(0)
      def copy = self.class./*call class*//*call*/new(1)
    end
    class Rush < Order; end
    class Gift < Order
      def initialize = /*call*/super(2)
    end
    /*call class*//*call*/Order.new(1)
    /*call*/Rush.new(1)
    Gift.new`,

  'runs initialize for a class that a variable holds': `
    class Order
      def /*def*/initialize; end
    end
    kind = Order
    kind./*call*/new`,

  "calls a class's own new": `
    class Pool
      def self./*def*/new = super
    end
    Pool./*call*/new`,

  'tells a setter from its getter': `
    class Order
      def /*named Order#total*//*def get*/total; end
      def /*named Order#total=*//*id Order.total=*//*def set*/total=(value); end
    end
    order = Order.new
    order./*call set*/total = order./*call get*/total
    order./*call get*//*call set*/total += 1
    order./*call set*/total, rest = 1, 2
    other./*maybe set*/total = 1`,

  'tells names apart by their last sign': `
    module Shop
      class Order
        def /*named Shop::Order#save*//*def plain*/save; end
        def /*named Shop::Order#save!*//*def bang*/save! = /*call plain*/save
        def /*named Order#save?*//*def test*/save? = /*call bang*/save!
      end
    end
    Shop::Order.new./*call test*/save?`,

  'calls operators': `
    class Money
      def /*def plus*/+(other) = self
      def /*def at*/[](key); end
    end
    (Money.new /*call plus*/+ 1)/*call at*/[:cents]`,

  'calls the method that a symbol names': `
    class Order
      def /*def*/total; end
      def all = send(:/*call*/total)
    end
    [Order.new].sum(&:/*call*/total)
    Order.new.public_send("/*call*/total")
    Order.new.method(:/*ref*/total)
    rows.map(&:/*maybe*/total)`,

  'reads aliases and delegations as methods that call another': `
    class Till
      def /*def*/total; end
      alias /*def alias*/sum /*call*/total
      alias_method :amount, :/*call*/total
    end
    class Shop
      extend Forwardable
      delegate :/*def delegate*//*call*/total, to: :till
      def_delegator :@till, :/*call*/total, :/*def renamed*/takings
      define_method(:/*def made*/closing) { till./*call alias*/sum }
      def till = @till ||= Till.new
    end
    Shop.new./*call delegate*/total
    Shop.new./*call renamed*/takings
    Shop.new./*call made*/closing`,

  'prefers the function of the same file, and then one of a required file': `
    //- a.rb
    def /*def a*/usage; end
    /*call a*/usage
    //- b.rb
    def /*def b*/usage; end
    class Tool
      def help = /*call b*/usage
    end
    //- c.rb
    require_relative "a"
    /*call a*/usage
    //- d.rb
    /*maybe a*//*maybe b*/usage`,

  'takes a def in a block at the top for a method of anything': `
    helpers do
      def /*def*/title; end
    end
    page./*maybe*/title`,

  'takes a bare name at the top of a file for a method of any object': `
    //- recipe.rb
    class Recipe
      def /*def*/bake; end
      def /*def puts*/puts(text); end
    end
    //- bread.rb
    /*maybe*/bake
    puts "done"`,

  'knows self in instance_eval, and doubts it in other blocks': `
    class Recipe
      def /*def*/bake; end
    end
    class Oven < Appliance
      def run
        bake
        Recipe.new.instance_eval { /*call*/bake }
        configure { /*maybe*/bake }
      end
    end`,

  'leaves out a possible call whose arguments do not fit, or that names a private method': `
    class Order
      def /*def a*/ship(to, options = {}); end
      def /*def b*/pack(size:); end
      private def /*def c*/seal; end
    end
    x./*maybe a*/ship(1, fast: true)
    x.ship
    x./*maybe b*/pack(size: 1) { }
    x.pack(weight: 1)
    x.seal
    x.send(:/*maybe c*/seal)`,

  'lets a private method be overridden': `
    class Report
      def run = /*dispatch*/rows
      private
      def rows; end
    end
    class Sales < Report
      private
      def /*def*/rows; end
    end`,

  'a subclass is constructed by the initialize that it inherits': `
    //- base.rb
    class Base
      def /*def*/initialize; end
    end
    //- kinds.rb
    class Middle < Base; end
    class Leaf < Middle; end
    //- app.rb
    /*call*/Leaf.new`,
};

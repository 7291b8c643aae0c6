export default {
  'finds a constant in the modules around it before the top level': `
    //- lib/shop/order.rb
    module Shop
      class /*def inner*/Order; end
      class Till
        def open = /*call inner*/Order.new
        def other = ::/*call outer*/Order.new
      end
    end
    //- lib/order.rb
    class /*def outer*/Order; end
    class Shop::Shelf
      def fill = /*call outer*/Order.new
    end
    Shop::/*call inner*/Order.new`,

  'finds a constant in the ancestors of the innermost class': `
    module Units
      class /*def*/Gram; end
    end
    module Other
      class Gram; end
    end
    class Scale
      include Units
    end
    class KitchenScale < Scale
      def weigh = /*call*/Gram.new
    end
    KitchenScale::/*call*/Gram.new`,

  'finds a superclass in a module that the class around it includes': `
    module Tags
      class /*def*/Base; end
    end
    class Base; end
    class Page
      include Tags
      class /*subtype*/Heading < Base; end
    end`,

  'takes a superclass of the same name from further out': `
    class /*def*/User; end
    module Admin
      class /*subtype*/User < User; end
    end`,

  'needs no declaration of a module that only holds classes': `
    //- app/controllers/api/v1/orders_controller.rb
    class Api::V1::/*id Api.V1.OrdersController*/OrdersController
      def self./*named Api::V1::OrdersController.find*//*def*/find; end
    end
    //- app/api.rb
    module Api
      V1::OrdersController./*call*/find
    end
    Api::V1::OrdersController./*call*/find`,

  'takes a reopened class for one symbol, in the file that is named after it': `
    //- lib/audit.rb
    class /*is definition*/Order
      def audit = /*call*/total
    end
    //- lib/order.rb
    class /*named Order*//*sought*/Order
      def /*def*/total; end
    end
    //- app.rb
    /*is call*/Order.new./*call*/total`,

  'renames every part of a reopened module': `
    //- a.rb
    module /*rename Store*/Shop; end
    //- b.rb
    module /*edit*/Shop
      class Till; end
    end
    class /*edit*/Shop::Shelf; end`,

  'keeps the classes of two applications apart': `
    //- front/Gemfile
    gem "rails"
    //- front/app/user.rb
    class User
      def /*def front*/greet; end
    end
    //- front/main.rb
    User.new./*call front*/greet
    //- back/Gemfile
    gem "rails"
    //- back/app/user.rb
    class User
      def /*def back*/greet; end
    end
    User.new./*call back*/greet`,

  'follows a constant that is another name for a class': `
    //- a.rb
    class /*def*/Invoice; end
    Bill = Invoice
    //- b.rb
    /*call*/Bill.new`,

  'reads the classes that calls make': `
    Point = Struct.new(:/*def x*/x) do
      def /*def*/norm = /*call x*/x
    end
    Size = Data.define(:/*def width*/width)
    Corner = Class.new(Point)
    class Span < Struct.new(:/*def last*/last); end
    Corner.new(1)./*call*/norm
    Size.new(width: 1)./*call width*/width
    Span.new(1)./*call last*/last
    Class.new(Point) { def twice = /*call*/norm }`,

  'takes an unknown constant for a library, unless the workspace has one of that name': `
    module Shop
      class Printer
        def self./*def*/print_all; end
      end
    end
    Console.print_all
    Printer./*maybe*/print_all`,

  'leads a require to its file': `
    //- shop.gemspec
    Gem::Specification.new
    //- lib/shop.rb
    require /*from lib/shop/order.rb*/"shop/order"
    require_relative /*from lib/shop/json.rb*/"shop/json"
    require_relative /*unresolved*/"shop/gone"
    autoload :Till, /*from lib/shop/till.rb*/"shop/till"
    //- lib/shop/order.rb
    require /*from external*/"json"
    require /*from lib/shop/till.rb*/File.expand_path("../till", __FILE__)
    require /*from lib/shop/json.rb*/"#{__dir__}/json"
    //- lib/shop/json.rb
    //- lib/shop/till.rb
    //- test/helper.rb
    //- test/unit/order_test.rb
    require /*from test/helper.rb*/"helper"`,

  'reads names beyond ASCII': `
    class /*def class*/Größe
      def /*def*/prüfen? = true
    end
    maß = /*call class*/Größe.new
    maß./*call*/prüfen?`,

  'a mixin is looked for in the ancestors that are named before it': `
    class Base
      module Printing
        def /*def*/print_all; end
      end
    end
    module Later
      module Printing
        def print_all; end
      end
    end
    class Report < Base
      include Printing
      include Later
    end
    Report.new./*call*/print_all`,
};
